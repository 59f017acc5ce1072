// Easing curves, which take and give 0 at the start and 1 at the end.
#pragma once

// "linear", then "in_quad", "out_quad", "in_out_quad" and so on. Ends with NULL.
extern const char *const EASE_NAMES[];

// `ease` is a place in EASE_NAMES.
double ease_apply(int ease, double t);
