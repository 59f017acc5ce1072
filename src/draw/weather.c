#include "draw/weather.h"

void weather_gather(Frame *frame) {
    (void)frame;
}
