// The built-in images of weather. All are white, to be tinted.
#pragma once

#include "base/plane.h"
#include "draw/derived.h"

// A falling drop whose head is at the end of `stroke`.
Region weather_streak(Derived *derived, Point stroke);
// From rows of equal length that each end in "/". A digit is an opacity from 0 to 9, and a dot is clear.
Region weather_mote(Derived *derived, const char *rows);
// A square of cloud whose sides join.
Region weather_cloud(Derived *derived, int side);
