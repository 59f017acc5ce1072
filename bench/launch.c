// Runs a program several times, and prints the medians of the nanoseconds from its launch to its first output, and of
// its peak resident bytes. With --whole, the time runs until it has ended.
//
//     launch [--whole] PROGRAM [ARGUMENTS]
#include "samples.h"

#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// False when the program fails, or its output is waited for in vain.
static bool launch(bool whole, char **arguments, char **environment, Samples *times, Samples *peaks) {
    int output[2];
    if (pipe(output) != 0) return false;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output[1], STDOUT_FILENO);

    double start = clock_now();
    pid_t child;
    bool started = posix_spawnp(&child, arguments[0], &actions, NULL, arguments, environment) == 0;
    close(output[1]);
    char first;
    bool printed = whole || read(output[0], &first, 1) == 1;
    double until_output = nanoseconds_since(start);

    int status = 1;
    struct rusage usage = {0};
    if (started) wait4(child, &status, 0, &usage);
    LIST_ADD(NULL, *times) = whole ? nanoseconds_since(start) : until_output;
    LIST_ADD(NULL, *peaks) = (double)usage.ru_maxrss * 1024;
    close(output[0]);
    posix_spawn_file_actions_destroy(&actions);
    return printed && status == 0;
}

int main(int count, char **arguments, char **environment) {
    Samples times = {0}, peaks = {0};
    bool whole = count > 1 && strcmp(arguments[1], "--whole") == 0, good = count > 1 + whole;
    for (double began = clock_now(); good && samples_wanted(&times, began);)
        good = launch(whole, arguments + 1 + whole, environment, &times, &peaks);
    printf("time=%.0f peak=%.0f\n", samples_take_median(&times), samples_take_median(&peaks));
    if (!good) fputs("launch: the program must print something and end with status 0\n", stderr);
    return !good;
}
