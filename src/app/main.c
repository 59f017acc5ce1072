#include "app/command.h"

#include <stdio.h>
#include <string.h>

int main(int count, char **arguments) {
    Command command;
    Error error;
    if (!command_parse(&command, count, arguments, &error)) {
        fprintf(stderr, "rondel: %s\nTry 'rondel --help'.\n", error.text);
        return STATUS_WRONG_CALL;
    }
    if (command.help || command.version) {
        fputs(command.help ? COMMAND_HELP : "rondel " RONDEL_VERSION "\n", stdout);
        return STATUS_OK;
    }
    if (command.map) return command_render(&command);
    return strcmp(command.name, "run") == 0 ? command_run(&command) : command_test(&command);
}
