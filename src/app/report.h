// Shows a fault to the maker: as text, and as a picture for the window.
#pragma once

#include "app/project.h"
#include "draw/list.h"

#include <stdio.h>

// "file:line: cause", the source line, and the traceback.
void report_print(FILE *stream, const Project *project, const Fault *fault);
void report_paint(DrawList *list, const Project *project, const Fault *fault);
