#include "app/command.h"

#include "base/pool.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

const char COMMAND_HELP[] =
    "Usage: rondel run GAME [options]\n"
    "       rondel test GAME [FILTER] [options]\n"
    "\n"
    "GAME is a folder or a zip. `test` runs the tests in its tests/ whose file or name holds FILTER.\n"
    "\n"
    "Options of run:\n"
    "  --headless          no window or sound, as fast as it can; ends with the line `tick N hash HEX`\n"
    "  --ticks N           stop after N ticks\n"
    "  --seed N            for random numbers; 0 when headless, otherwise a new one each time\n"
    "  --draw              draw every tick though headless\n"
    "  --screenshot F.png  write the last tick's picture\n"
    "  --replay F          play a recording, and fail at the first tick that differs from it\n"
    "  --scene NAME        start in that scene instead of main.lua\n"
    "  --args LUA          the scene's arguments, as in --args '{ level = 3 }'\n"
    "  --renderer R        auto, or cpu to leave the GPU and its drivers alone\n"
    "Options of both:\n"
    "  --record F          write a replay; for test, of the last game that it starts\n"
    "  --mod PATH          a folder or zip whose files replace the game's; repeatable, later wins\n"
    "  --threads N         1 to 16; by default one for each processor\n"
    "  --watchdog SECONDS  how long one tick may run before it is taken for endless; 4 by default\n"
    "\n"
    "Examples:\n"
    "  rondel run examples/moonwatch --record first.replay\n"
    "  rondel run examples/moonwatch --headless --replay first.replay --screenshot end.png\n"
    "  rondel test examples/moonwatch\n"
    "\n"
    "The status is 0 for success, 1 for a fault in the game or a failed test, and 2 for a wrong call.\n";

// Those before HEADLESS take a value, and those from TICKS on are for `run` alone.
enum {
    RECORD,
    MOD,
    THREADS,
    WATCHDOG,
    TICKS,
    SEED,
    SCREENSHOT,
    REPLAY,
    SCENE,
    ARGS,
    RENDERER,
    HEADLESS,
    DRAW,
    FLAG_COUNT
};
static const char *const FLAGS[] = {"--record",   "--mod",        "--threads", "--watchdog", "--ticks",
                                    "--seed",     "--screenshot", "--replay",  "--scene",    "--args",
                                    "--renderer", "--headless",   "--draw"};

static bool read_whole(const char *text, uint64_t low, uint64_t high, uint64_t *whole) {
    char *end;
    errno = 0;
    *whole = strtoull(text, &end, 10);
    return text[0] >= '0' && text[0] <= '9' && !*end && !errno && *whole >= low && *whole <= high;
}

static bool take_value(Command *command, int flag, const char *value, Error *error) {
    uint64_t whole = 0;
    char *end;
    switch (flag) {
    case MOD:
        if (command->root_count > MAX_MODS) return error_set(error, "more than %d mods", MAX_MODS);
        command->roots[command->root_count++] = value;
        return true;
    case THREADS:
        if (!read_whole(value, 1, POOL_MAX_THREADS, &whole))
            return error_set(error, "--threads takes 1 to %d, not '%s'", POOL_MAX_THREADS, value);
        command->threads = (int)whole;
        return true;
    case WATCHDOG:
        command->watchdog = strtod(value, &end);
        return (!*end && command->watchdog >= 0.1 && command->watchdog <= 1e6) ||
               error_set(error, "--watchdog takes seconds, from 0.1 up, not '%s'", value);
    case TICKS:
        if (!read_whole(value, 0, INT64_MAX, &whole))
            return error_set(error, "--ticks takes a whole number, 0 or more, not '%s'", value);
        command->ticks = (int64_t)whole;
        return true;
    case SEED:
        command->has_seed = true;
        return read_whole(value, 0, UINT64_MAX, &command->seed) ||
               error_set(error, "--seed takes a whole number, 0 or more, not '%s'", value);
    case RENDERER:
        command->renderer = value;
        if (strcmp(value, "gpu") == 0)
            return error_set(error, "there is no GPU renderer yet; use --renderer auto or cpu");
        return strcmp(value, "auto") == 0 || strcmp(value, "cpu") == 0 ||
               error_set(error, "--renderer takes auto or cpu, not '%s'", value);
    case RECORD: command->record = value; return true;
    case SCREENSHOT: command->screenshot = value; return true;
    case REPLAY: command->replay = value; return true;
    case SCENE: command->scene = value; return true;
    default: command->args = value; return true;
    }
}

// Takes `arguments[*at]`, and its value whether that follows a space or an equals sign.
static bool take_flag(Command *command, int count, char **arguments, int *at, Error *error) {
    const char *text = arguments[*at];
    size_t length = strcspn(text, "=");
    int flag = 0;
    while (flag < FLAG_COUNT && (strlen(FLAGS[flag]) != length || strncmp(text, FLAGS[flag], length) != 0)) flag++;
    if (flag == FLAG_COUNT) {
        Suggestion nearest = {.wanted = text};
        for (int i = 0; i < FLAG_COUNT; i++) suggestion_offer(&nearest, FLAGS[i]);
        return error_set(error, "unknown option '%s'%s", text, suggestion_text(&nearest));
    }
    if (flag >= TICKS && strcmp(command->name, "run") != 0)
        return error_set(error, "%s is an option of run", FLAGS[flag]);
    if (flag >= HEADLESS) {
        *(flag == HEADLESS ? &command->headless : &command->draw) = true;
        return !text[length] || error_set(error, "%s takes no value", FLAGS[flag]);
    }
    if (!text[length] && ++*at == count) return error_set(error, "%s needs a value", text);
    return take_value(command, flag, text[length] ? text + length + 1 : arguments[*at], error);
}

bool command_parse(Command *command, int count, char **arguments, Error *error) {
    *command = (Command){
        .name = count > 1 ? arguments[1] : "", .root_count = 1, .renderer = "auto", .ticks = -1, .watchdog = 4};
    for (int i = 1; i < count; i++)
        command->help |= strcmp(arguments[i], "--help") == 0 || strcmp(arguments[i], "-h") == 0;
    command->help |= strcmp(command->name, "help") == 0;
    command->version = strcmp(command->name, "--version") == 0;
    if (command->help || command->version) return true;
    bool testing = strcmp(command->name, "test") == 0;
    if (count < 2) return error_set(error, "say what to do, as in: rondel run GAME");
    if (!testing && strcmp(command->name, "run") != 0)
        return error_set(error, "unknown command '%s'; the commands are run and test", command->name);

    for (int i = 2; i < count; i++) {
        if (arguments[i][0] == '-') {
            if (!take_flag(command, count, arguments, &i, error)) return false;
        } else if (!command->roots[0]) {
            command->roots[0] = arguments[i];
        } else if (testing && !command->filter) {
            command->filter = arguments[i];
        } else {
            return error_set(error, "one game at a time: what is '%s'?", arguments[i]);
        }
    }
    if (!command->roots[0]) return error_set(error, "name the game's folder, as in: rondel %s GAME", command->name);
    return true;
}
