// Runs a program from launch to exit several times, and prints the median nanoseconds and peak resident bytes.
//
//     launch PROGRAM [ARGUMENTS]
#include "samples.h"

#include <spawn.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

int main(int count, char **arguments, char **environment) {
    Samples times = {0}, peaks = {0};
    int status = count > 1 ? 0 : 1;
    for (double began = clock_now(); status == 0 && samples_wanted(&times, began);) {
        double start = clock_now();
        pid_t child;
        struct rusage usage = {0};
        status = posix_spawnp(&child, arguments[1], NULL, NULL, arguments + 1, environment);
        if (status == 0 && wait4(child, &status, 0, &usage) != child) status = 1;
        LIST_ADD(NULL, times) = nanoseconds_since(start);
        LIST_ADD(NULL, peaks) = (double)usage.ru_maxrss * 1024;
    }
    printf("time=%.0f peak=%.0f\n", samples_take_median(&times), samples_take_median(&peaks));
    if (status != 0) fputs("launch: the program did not run to a good end\n", stderr);
    return status != 0;
}
