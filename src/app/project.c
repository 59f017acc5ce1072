#include "app/project.h"

#include "content/path.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

// The last part of the folder's own name, however it was reached.
static void name_after_folder(const char *path, char *name, size_t size) {
    char *whole = realpath(path, NULL);
    const char *slash = whole ? strrchr(whole, '/') : NULL;
    snprintf(name, size, "%s", slash ? slash + 1 : path);
    free(whole);
}

Project *project_open(const Command *command, Error *error) {
    SimdLevel simd;
    if (!simd_choose(getenv("RONDEL_SIMD"), &simd, error)) return NULL;
    Files *files = files_open(command->roots, command->root_count, error);
    if (!files && strcasecmp(path_extension(command->roots[0]), ".lua") == 0)
        error_set(error, "%s; name the game's folder, not a file in it", error->text);
    if (!files) return NULL;
    Project *project = memory_alloc(sizeof *project);
    project->files = files;
    project->assets = assets_create(files);
    project->workers = workers_start(command->threads);
    project->watchdog = watchdog_start(command->watchdog);
    project->simd = simd;
    char name[sizeof project->config.title];
    name_after_folder(command->roots[0], name, sizeof name);
    project->faulty = !config_load(&project->config, files, name, watchdog_watch(project->watchdog), &project->fault);
    return project;
}

void project_close(Project *project) {
    watchdog_stop(project->watchdog);
    workers_stop(project->workers);
    assets_destroy(project->assets);
    files_close(project->files);
    free(project);
}

GameDef project_game(const Project *project) {
    return (GameDef){&project->config, project->assets, workers_pool(project->workers), project->simd,
                     .watch = watchdog_watch(project->watchdog)};
}
