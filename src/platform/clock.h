// Real time, in seconds from an arbitrary start.
#pragma once

double clock_now(void);
void clock_sleep(double seconds);
