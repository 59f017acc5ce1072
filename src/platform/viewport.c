#include "platform/viewport.h"

// Leaves room for the title bar, and shows that it is a window.
enum { DESKTOP_PERCENT = 85 };

Viewport viewport_fit(Extent frame, Extent window, Scaling scaling) {
    int multiple = MIN(window.width / frame.width, window.height / frame.height);
    Extent size = window;
    if (scaling == SCALING_WHOLE && multiple > 0)
        size = (Extent){frame.width * multiple, frame.height * multiple};
    else if ((int64_t)window.width * frame.height > (int64_t)window.height * frame.width)
        size.width = (int)MAX(((int64_t)window.height * frame.width + frame.height / 2) / frame.height, 1);
    else
        size.height = (int)MAX(((int64_t)window.width * frame.height + frame.width / 2) / frame.width, 1);
    return (Viewport){(window.width - size.width) / 2, (window.height - size.height) / 2, size.width, size.height};
}

Extent viewport_first_size(Extent frame, Extent desktop) {
    Extent room = {desktop.width * DESKTOP_PERCENT / 100, desktop.height * DESKTOP_PERCENT / 100};
    bool fits = frame.width <= desktop.width && frame.height <= desktop.height;
    if (fits) room = (Extent){MAX(room.width, frame.width), MAX(room.height, frame.height)};
    Viewport view = viewport_fit(frame, room, SCALING_WHOLE);
    return (Extent){view.width, view.height};
}
