#include "script/markup.h"

#include "content/text.h"

#include <string.h>

// Past MOST_OPEN, the oldest open tag is forgotten.
enum { MOST_OPEN = 32, LONGEST_TAG = 200, USUAL_PAUSE = 30 };

typedef struct Style {
    Color color;
    double speed;
} Style;

typedef struct Writer {
    Markup markup;
    luaL_Buffer out;
    bool coded;
    Style style, outer[MOST_OPEN];
    unsigned opened, open;
} Writer;

// What was added since `from` is text, so a byte in it that would start a code becomes another that is not UTF-8.
static void disarm(Writer *writer, size_t from) {
    char *end = luaL_buffaddr(&writer->out) + luaL_bufflen(&writer->out);
    for (char *at = luaL_buffaddr(&writer->out) + from;
         writer->coded && (at = memchr(at, TEXT_CODE, (size_t)(end - at)));)
        *at = (char)(TEXT_CODE - 1);
    if (luaL_bufflen(&writer->out) > TEXT_MAX_BYTES)
        markup_fail(&writer->markup, "a text is at most %d bytes", TEXT_MAX_BYTES);
}

static void add_code(Writer *writer, TextCode code) {
    if (!writer->coded) return;
    luaL_addchar(&writer->out, (char)TEXT_CODE);
    luaL_addlstring(&writer->out, (const char *)&code, sizeof code);
}

static void set_style(Writer *writer, Style style) {
    if (style.color != writer->style.color) add_code(writer, (TextCode){CODE_COLOR, style.color, .amount = 0});
    if (style.speed != writer->style.speed) add_code(writer, (TextCode){CODE_SPEED, .amount = style.speed});
    writer->style = style;
}

static void open_style(Writer *writer, Style style) {
    writer->outer[writer->opened++ % MOST_OPEN] = writer->style;
    writer->open = MIN(writer->open + 1, MOST_OPEN);
    set_style(writer, style);
}

static void close_style(Writer *writer) {
    if (!writer->open) return;
    writer->open--;
    set_style(writer, writer->outer[--writer->opened % MOST_OPEN]);
}

typedef struct Tag {
    char word[LONGEST_TAG + 1], *argument;
} Tag;

static bool is_tag_word(const char *word) {
    static const char *const WORDS[] = {"color", "speed", "pause", "icon", "page"};
    Color color;
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        if (strcmp(word, WORDS[i]) == 0) return true;
    return color_parse(word, &color);
}

// Reads what follows the bracket at `at`, with any values in its argument. NULL when it is prose.
static const char *read_tag(const Markup *markup, const char *at, Tag *tag) {
    size_t length = 0;
    tag->argument = NULL;
    for (at++; *at != ']';) {
        if (!*at || *at == '[' || length == LONGEST_TAG) return NULL;
        if (tag->argument && markup_opens_value(at)) {
            at = markup_push_value(markup, at);
            size_t size = MIN(lua_rawlen(markup->L, -1), LONGEST_TAG - length);
            memcpy(tag->word + length, lua_tostring(markup->L, -1), size);
            length += size;
            lua_pop(markup->L, 1);
        } else if ((*at == ' ' || *at == '=') && !tag->argument) {
            at++, tag->word[length++] = 0, tag->argument = tag->word + length;
            if (!is_tag_word(tag->word)) return NULL;
        } else {
            tag->word[length++] = *at++;
        }
    }
    tag->word[length] = 0;
    return at + 1;
}

static bool read_number(lua_State *L, const char *text, double *number) {
    if (!text || !lua_stringtonumber(L, text)) return false;
    *number = lua_tonumber(L, -1);
    lua_pop(L, 1);
    return true;
}

static const Sprite *find_sprite(const Markup *markup, const char *name) {
    Error error;
    Assets *assets = assets_of(markup->L);
    AssetId id = assets_find(assets, ASSET_SPRITE, name, &error);
    const Sprite *sprite = id ? assets_sprite(assets, id, &error) : NULL;
    if (!sprite) markup_fail(markup, "%s", error.text);
    return sprite;
}

// A sprite's name, and perhaps a frame after a space or a "#". On a sheet of characters, "#" picks one of those.
static const Region *find_icon(const Markup *markup, char *name) {
    char *space = strrchr(name, ' '), *sign = strrchr(name, '#');
    double frame = 0;
    if (space && read_number(markup->L, space + 1, &frame)) {
        *space = 0;
    } else if (sign && read_number(markup->L, sign + 1, &frame)) {
        *sign = 0;
        if (find_sprite(markup, name)->characters) *sign = '#', frame = 0;
    }
    const Sprite *sprite = find_sprite(markup, name);
    if (!(frame >= 0 && frame < sprite->frame_count))
        markup_fail(markup, "the sprite '%s' has the frames 0 to %d", name, sprite->frame_count - 1);
    return &sprite->frames[(int)frame];
}

// False when it is prose after all, such as "[pause for effect]".
static bool follow_tag(Writer *writer, const Tag *tag) {
    const Markup *markup = &writer->markup;
    Style style = writer->style;
    double number = USUAL_PAUSE;
    bool bare = !tag->argument, counted = read_number(markup->L, tag->argument, &number);
    if (bare && tag->word[0] == '/' && (!tag->word[1] || is_tag_word(tag->word + 1))) {
        close_style(writer);
    } else if ((bare || strcmp(tag->word, "color") == 0) &&
               color_parse(bare ? tag->word : tag->argument, &style.color)) {
        style.color = MAX(style.color, 1); // 0 would be the text's own
        open_style(writer, style);
    } else if (counted && strcmp(tag->word, "speed") == 0) {
        if (!(number >= 0.001)) markup_fail(markup, "[speed] must be 0.001 or more");
        open_style(writer, (Style){style.color, number});
    } else if ((bare || counted) && strcmp(tag->word, "pause") == 0) {
        if (!(number >= 0 && number <= 1e6)) markup_fail(markup, "[pause] must be from 0 to 1000000 ticks");
        add_code(writer, (TextCode){CODE_PAUSE, .amount = number});
    } else if (!bare && strcmp(tag->word, "icon") == 0) {
        TextCode code = {CODE_ICON, .amount = 0};
        code.icon = find_icon(markup, tag->argument);
        add_code(writer, code);
    } else {
        return false;
    }
    return true;
}

// A page break takes the blank space on both sides with it, so that it may stand on a line of its own.
static const char PAGE[] = "[page]", BLANKS[] = " \t\r\n";

static const char *add_bracket(Writer *writer, const char *at) {
    if (strncmp(at, PAGE, strlen(PAGE)) == 0) {
        add_code(writer, (TextCode){CODE_PAGE, .amount = 0});
        if (!writer->coded) luaL_addchar(&writer->out, '\n');
        return at + strlen(PAGE) + strspn(at + strlen(PAGE), BLANKS);
    }
    Tag tag;
    const char *end = read_tag(&writer->markup, at, &tag);
    if (end && follow_tag(writer, &tag)) return end;
    luaL_addchar(&writer->out, '[');
    return at + 1;
}

void markup_push(lua_State *L, int index, int values, bool coded) {
    Writer writer;
    writer.markup = (Markup){L, values, translations_find(L, lua_tostring(L, index), lua_rawlen(L, index))};
    writer.coded = coded, writer.style = (Style){0, 1}, writer.opened = writer.open = 0;
    Phrase *phrase = &writer.markup.phrase;
    if (phrase->plurals) phrase_choose(phrase, markup_count(&writer.markup));
    luaL_buffinit(L, &writer.out);
    for (const char *at = phrase->text, *end = at + phrase->length; at < end;) {
        size_t before = luaL_bufflen(&writer.out), plain = strcspn(at, "[]{}"), kept = plain;
        if (plain) {
            while (kept && strncmp(at + plain, PAGE, strlen(PAGE)) == 0 && strchr(BLANKS, at[kept - 1])) kept--;
            luaL_addlstring(&writer.out, at, kept);
            at += plain;
        } else if (markup_opens_value(at)) {
            at = markup_push_value(&writer.markup, at);
            luaL_addvalue(&writer.out);
        } else if (*at == '[' && at[1] != '[') {
            at = add_bracket(&writer, at);
            before = luaL_bufflen(&writer.out);
        } else {
            luaL_addchar(&writer.out, *at);
            at += *at && at[1] == *at ? 2 : 1;
        }
        disarm(&writer, before);
    }
    luaL_pushresult(&writer.out);
}
