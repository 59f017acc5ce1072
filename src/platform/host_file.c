#include "platform/host_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

bool host_file_read(const char *path, size_t limit, Buffer *out, Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) return error_set(error, "%s", strerror(errno));
    char chunk[65536];
    out->size = 0;
    buffer_add(out, "", 0);
    while (out->size <= limit && !feof(file) && !ferror(file))
        buffer_add(out, chunk, fread(chunk, 1, sizeof chunk, file));
    int failure = ferror(file) ? errno : 0;
    fclose(file);
    if (failure) return error_set(error, "%s", strerror(failure));
    return out->size <= limit || error_set(error, "it is larger than the limit of %zu MiB", limit >> 20);
}
