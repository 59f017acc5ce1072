#include "app/report.h"

#include "draw/text.h"
#include "script/source.h"

#include <string.h>

enum { WIDTH = 480, HEIGHT = 270, MARGIN = 14, LINES_AROUND = 2, LONGEST_LINE = 200 };

static const Color PAPER = 0xff1b1a2b, PANEL = 0xff11101c, INK = 0xfff0ecf8, FAINT = 0xff8f8bab, ALERT = 0xffff7a85,
                   MARKED = 0xff4a2440;

// The text of a line of the file at fault, without its end. False when there is no such line.
static bool source_line(const Buffer *source, int number, const char **text, int *length) {
    const char *at = source->data;
    for (int line = 1; at && line < number; line++) {
        at = strchr(at, '\n');
        if (at) at++;
    }
    if (!at || !*at || number < 1) return false;
    *text = at;
    *length = (int)MIN(strcspn(at, "\n"), LONGEST_LINE);
    return true;
}

static Buffer source_of(const Project *project, const Fault *fault) {
    Buffer source = {0};
    Error ignored;
    if (fault->line > 0 && !source_read(project->files, fault->file, &source, &ignored)) buffer_free(&source);
    return source;
}

static void add_place(Buffer *text, const Fault *fault) {
    buffer_format(text, "%s", fault->file);
    if (fault->line > 0) buffer_format(text, ":%d", fault->line);
}

void report_print(FILE *stream, const Project *project, const Fault *fault) {
    Buffer text = {0}, source = source_of(project, fault);
    add_place(&text, fault);
    buffer_format(&text, "%s%s\n", text.size ? ": " : "", fault->cause);
    const char *line;
    int length;
    if (source_line(&source, fault->line, &line, &length))
        buffer_format(&text, "%6d | %.*s\n", fault->line, length, line);
    if (fault->traceback[0]) buffer_format(&text, "traceback:\n");
    for (line = fault->traceback; *line; line = strchr(line, '\n') + 1)
        buffer_format(&text, "  %.*s\n", (int)strcspn(line, "\n"), line);
    // A script's text must not steer the terminal.
    for (char *at = text.data; *at; at++)
        if ((unsigned char)*at < ' ' && *at != '\n' && *at != '\t') *at = '?';
    fflush(stdout);
    fputs(text.data, stream);
    buffer_free(&text);
    buffer_free(&source);
}

typedef struct Page {
    DrawList *list;
    const Font *font;
    int y;
} Page;

static void write_paragraph(Page *page, const char *text, Color color, int scale) {
    TextStyle style = {scale, (WIDTH - 2 * MARGIN) / scale, TEXT_LEFT};
    Brush brush = {page->list, color, BLEND_ALPHA};
    page->y += text_paint(brush, page->font, text, strlen(text), (Point){MARGIN, page->y}, style) * scale + 6;
}

static void write_source(Page *page, const Buffer *source, int blamed) {
    const int row = FONT_LINE_HEIGHT + 2;
    paint_clip(page->list, (Box){MARGIN, 0, WIDTH - MARGIN, HEIGHT});
    for (int number = blamed - LINES_AROUND, length; number <= blamed + LINES_AROUND; number++) {
        const char *line;
        if (!source_line(source, number, &line, &length)) continue;
        paint_rect((Brush){page->list, number == blamed ? MARKED : PANEL, BLEND_ALPHA},
                   (Box){0, page->y, WIDTH, page->y + row}, 0);
        Brush brush = {page->list, number == blamed ? INK : FAINT, BLEND_ALPHA};
        char label[16];
        snprintf(label, sizeof label, "%d", number);
        text_paint(brush, page->font, label, strlen(label), (Point){MARGIN + 28, page->y + 1},
                   (TextStyle){1, 0, TEXT_RIGHT});
        text_paint(brush, page->font, line, (size_t)length, (Point){MARGIN + 38, page->y + 1},
                   (TextStyle){1, 0, TEXT_LEFT});
        page->y += row;
    }
    paint_clip(page->list, (Box){0, 0, WIDTH, HEIGHT});
    page->y += 8;
}

void report_paint(DrawList *list, const Project *project, const Fault *fault) {
    Page page = {list, assets_font(project->assets), MARGIN};
    Buffer place = {0}, source = source_of(project, fault);
    add_place(&place, fault);
    paint_begin(list, WIDTH, HEIGHT, PAPER);
    write_paragraph(&page, place.size ? place.data : "The game has stopped", ALERT, 2);
    write_paragraph(&page, fault->cause, INK, 1);
    if (source.data) write_source(&page, &source, fault->line);
    write_paragraph(&page, fault->traceback, FAINT, 1);
    paint_rect((Brush){list, PANEL, BLEND_ALPHA}, (Box){0, HEIGHT - 18, WIDTH, HEIGHT}, 0);
    page.y = HEIGHT - 14;
    write_paragraph(&page, "Press Escape to close", FAINT, 1);
    buffer_free(&place);
    buffer_free(&source);
}
