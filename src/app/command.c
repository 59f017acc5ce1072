#include "app/command.h"

#include "base/pool.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

const char COMMAND_HELP[] =
    "Usage: rondel run GAME [options]\n"
    "       rondel test GAME [FILTER] [options]\n"
    "       rondel render MAP OUT.png [--hide-layer NAME]...\n"
    "\n"
    "GAME is a folder or a zip. `test` runs the tests in its tests/ whose file or name holds FILTER.\n"
    "`render` draws the whole of a Tiled map or world, without the layers that are named.\n"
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
    "  --save-dir DIR      keep saves, the profile and the settings there, not in the user's data folder\n"
    "  --renderer R        auto, or cpu to leave the GPU and its drivers alone\n"
    "Options of run and test:\n"
    "  --record F          write a replay; for test, of the last game that it starts\n"
    "  --mod PATH          a folder or zip whose files replace the game's; repeatable, later wins\n"
    "  --threads N         1 to 16; by default one for each processor\n"
    "  --watchdog SECONDS  how long one tick may run before it is taken for endless; 4 by default\n"
    "\n"
    "Examples:\n"
    "  rondel run examples/moonwatch --record first.replay\n"
    "  rondel run examples/moonwatch --headless --replay first.replay --screenshot end.png\n"
    "  rondel test examples/moonwatch\n"
    "  rondel render examples/moonwatch/maps/village.tmx village.png\n"
    "\n"
    "The status is 0 for success, 1 for a fault in the game or a failed test, and 2 for a wrong call.\n";

// Those before HEADLESS take a value, and those from TICKS on are for `run` alone.
enum {
    HIDE_LAYER, // the only one of `render`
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
    SAVE_DIR,
    HEADLESS,
    DRAW,
    FLAG_COUNT
};
static const char *const FLAGS[] = {"--hide-layer", "--record",   "--mod",        "--threads",  "--watchdog",
                                    "--ticks",      "--seed",     "--screenshot", "--replay",   "--scene",
                                    "--args",       "--renderer", "--save-dir",   "--headless", "--draw"};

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
    case HIDE_LAYER:
        if (command->hidden_count == MAX_HIDDEN_LAYERS)
            return error_set(error, "more than %d hidden layers", MAX_HIDDEN_LAYERS);
        command->hidden[command->hidden_count++] = value;
        return true;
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
    case SAVE_DIR: command->save_dir = value; return *value || error_set(error, "--save-dir needs a folder");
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
    const char *users = flag == HIDE_LAYER ? "render" : flag < TICKS ? "run and test" : "run";
    if (!strstr(users, command->name)) return error_set(error, "%s is an option of %s", FLAGS[flag], users);
    if (flag >= HEADLESS) {
        *(flag == HEADLESS ? &command->headless : &command->draw) = true;
        return !text[length] || error_set(error, "%s takes no value", FLAGS[flag]);
    }
    if (!text[length] && ++*at == count) return error_set(error, "%s needs a value", text);
    return take_value(command, flag, text[length] ? text + length + 1 : arguments[*at], error);
}

static bool take_word(Command *command, const char *word, Error *error) {
    bool rendering = strcmp(command->name, "render") == 0;
    const char **first = rendering ? &command->map : &command->roots[0];
    const char **next = !*first ? first : rendering ? &command->picture : &command->filter;
    if (*next || (*first && strcmp(command->name, "run") == 0))
        return error_set(error, "one %s at a time: what is '%s'?", rendering ? "map" : "game", word);
    *next = word;
    return true;
}

bool command_parse(Command *command, int count, char **arguments, Error *error) {
    *command = (Command){
        .name = count > 1 ? arguments[1] : "", .root_count = 1, .renderer = "auto", .ticks = -1, .watchdog = 4};
    for (int i = 1; i < count; i++)
        command->help |= strcmp(arguments[i], "--help") == 0 || strcmp(arguments[i], "-h") == 0;
    command->help |= strcmp(command->name, "help") == 0;
    command->version = strcmp(command->name, "--version") == 0;
    if (command->help || command->version) return true;
    bool rendering = strcmp(command->name, "render") == 0;
    if (count < 2) return error_set(error, "say what to do, as in: rondel run GAME");
    if (!rendering && strcmp(command->name, "run") != 0 && strcmp(command->name, "test") != 0)
        return error_set(error, "unknown command '%s'; the commands are run, test and render", command->name);

    for (int i = 2; i < count; i++) {
        bool taken = arguments[i][0] == '-' ? take_flag(command, count, arguments, &i, error)
                                            : take_word(command, arguments[i], error);
        if (!taken) return false;
    }
    if (rendering)
        return command->picture || error_set(error, "name a map and a picture, as in: rondel render MAP OUT.png");
    return command->roots[0] || error_set(error, "name the game's folder, as in: rondel %s GAME", command->name);
}
