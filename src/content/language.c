#include "content/language.h"

#include <math.h>
#include <string.h>

const char *const PLURAL_NAMES[] = {"zero", "one", "two", "few", "many", "other", NULL};

typedef enum Rule {
    RULE_ONE,
    RULE_NONE,
    RULE_HINDI,
    RULE_SPANISH,
    RULE_FRENCH,
    RULE_DANISH,
    RULE_ICELANDIC,
    RULE_RUSSIAN,
    RULE_POLISH,
    RULE_CZECH,
    RULE_CROATIAN,
    RULE_SLOVENE,
    RULE_ROMANIAN,
    RULE_LITHUANIAN,
    RULE_LATVIAN,
    RULE_HEBREW,
    RULE_ARABIC,
    RULE_IRISH,
    RULE_WELSH,
} Rule;

typedef struct Known {
    const char *code, *name;
    Rule rule;
} Known;

// A variant comes before its language.
static const Known KNOWN[] = {
    {"ar", "العربية", RULE_ARABIC},
    {"be", "Беларуская", RULE_RUSSIAN},
    {"bg", "Български", RULE_ONE},
    {"bs", "Bosanski", RULE_CROATIAN},
    {"ca", "Català", RULE_SPANISH},
    {"cs", "Čeština", RULE_CZECH},
    {"cy", "Cymraeg", RULE_WELSH},
    {"da", "Dansk", RULE_DANISH},
    {"de", "Deutsch", RULE_ONE},
    {"el", "Ελληνικά", RULE_ONE},
    {"en", "English", RULE_ONE},
    {"es", "Español", RULE_SPANISH},
    {"et", "Eesti", RULE_ONE},
    {"fa", "فارسی", RULE_HINDI},
    {"fi", "Suomi", RULE_ONE},
    {"fr", "Français", RULE_FRENCH},
    {"ga", "Gaeilge", RULE_IRISH},
    {"he", "עברית", RULE_HEBREW},
    {"hi", "हिन्दी", RULE_HINDI},
    {"hr", "Hrvatski", RULE_CROATIAN},
    {"hu", "Magyar", RULE_ONE},
    {"id", "Bahasa Indonesia", RULE_NONE},
    {"is", "Íslenska", RULE_ICELANDIC},
    {"it", "Italiano", RULE_SPANISH},
    {"ja", "日本語", RULE_NONE},
    {"ko", "한국어", RULE_NONE},
    {"lt", "Lietuvių", RULE_LITHUANIAN},
    {"lv", "Latviešu", RULE_LATVIAN},
    {"ms", "Bahasa Melayu", RULE_NONE},
    {"nb", "Norsk bokmål", RULE_ONE},
    {"nl", "Nederlands", RULE_ONE},
    {"no", "Norsk", RULE_ONE},
    {"pl", "Polski", RULE_POLISH},
    {"pt-BR", "Português do Brasil", RULE_FRENCH},
    {"pt-PT", "Português europeu", RULE_SPANISH},
    {"pt", "Português", RULE_FRENCH},
    {"ro", "Română", RULE_ROMANIAN},
    {"ru", "Русский", RULE_RUSSIAN},
    {"sk", "Slovenčina", RULE_CZECH},
    {"sl", "Slovenščina", RULE_SLOVENE},
    {"sr", "Srpski", RULE_CROATIAN},
    {"sv", "Svenska", RULE_ONE},
    {"th", "ไทย", RULE_NONE},
    {"tr", "Türkçe", RULE_ONE},
    {"uk", "Українська", RULE_RUSSIAN},
    {"ur", "اردو", RULE_ONE},
    {"vi", "Tiếng Việt", RULE_NONE},
    {"zh-Hans", "简体中文", RULE_NONE},
    {"zh-CN", "简体中文", RULE_NONE},
    {"zh-Hant", "繁體中文", RULE_NONE},
    {"zh-TW", "繁體中文", RULE_NONE},
    {"zh", "中文", RULE_NONE},
};

bool language_parse(const char *typed, size_t length, LanguageCode *code) {
    *code = (LanguageCode){0};
    if (!length || length >= sizeof code->text) return false;
    for (size_t start = 0, end; start <= length; start = end + 1) {
        for (end = start; end < length && typed[end] != '-' && typed[end] != '_';) end++;
        if (end == start) return false;
        for (size_t i = start; i < end; i++) {
            char lower = (char)(typed[i] | 0x20);
            bool letter = lower >= 'a' && lower <= 'z';
            if (!letter && (typed[i] < '0' || typed[i] > '9')) return false;
            // A region is in capitals, and a script starts with one.
            bool capital = letter && start && (end - start == 2 || (end - start == 4 && i == start));
            code->text[i] = (char)(capital ? lower - 0x20 : lower);
        }
        if (end < length) code->text[end] = '-';
    }
    return true;
}

bool language_is(const char *code, const char *language) {
    size_t length = strlen(language);
    return strncmp(code, language, length) == 0 && (!code[length] || code[length] == '-');
}

static Known find(const char *code) {
    for (size_t i = 0; i < COUNT_OF(KNOWN); i++)
        if (language_is(code, KNOWN[i].code)) return KNOWN[i];
    return (Known){0};
}

const char *language_name(const char *code) {
    return find(code).name;
}

bool language_runs_backward(const char *code) {
    return language_is(code, "ar") || language_is(code, "he") || language_is(code, "fa") || language_is(code, "ur");
}

static bool within(int64_t number, int low, int high) {
    return number >= low && number <= high;
}

static Plural of_count(Rule rule, int64_t n) {
    int64_t units = n % 10, hundred = n % 100;
    bool ends_in_one = units == 1 && hundred != 11, ends_in_few = within(units, 2, 4) && !within(hundred, 12, 14);
    Plural simple = n == 1 ? PLURAL_ONE : PLURAL_OTHER, dual = n == 2 ? PLURAL_TWO : simple;
    switch (rule) {
    case RULE_NONE: return PLURAL_OTHER;
    case RULE_HINDI: return n <= 1 ? PLURAL_ONE : PLURAL_OTHER;
    case RULE_SPANISH: return n && n % 1000000 == 0 ? PLURAL_MANY : simple;
    case RULE_FRENCH: return n ? of_count(RULE_SPANISH, n) : PLURAL_ONE;
    case RULE_ICELANDIC: return ends_in_one ? PLURAL_ONE : PLURAL_OTHER;
    case RULE_RUSSIAN: return ends_in_one ? PLURAL_ONE : ends_in_few ? PLURAL_FEW : PLURAL_MANY;
    case RULE_POLISH: return n == 1 ? PLURAL_ONE : ends_in_few ? PLURAL_FEW : PLURAL_MANY;
    case RULE_CZECH: return within(n, 2, 4) ? PLURAL_FEW : simple;
    case RULE_CROATIAN: return ends_in_one ? PLURAL_ONE : ends_in_few ? PLURAL_FEW : PLURAL_OTHER;
    case RULE_SLOVENE: return within(hundred, 3, 4) ? PLURAL_FEW : of_count(RULE_HEBREW, hundred);
    case RULE_ROMANIAN: return n != 1 && (!n || within(hundred, 1, 19)) ? PLURAL_FEW : simple;
    case RULE_LITHUANIAN:
        return !units || within(hundred, 11, 19) ? PLURAL_OTHER : units == 1 ? PLURAL_ONE : PLURAL_FEW;
    case RULE_LATVIAN: return !units || within(hundred, 11, 19) ? PLURAL_ZERO : units == 1 ? PLURAL_ONE : PLURAL_OTHER;
    case RULE_HEBREW: return dual;
    case RULE_ARABIC: return !n ? PLURAL_ZERO : within(hundred, 3, 10) ? PLURAL_FEW : hundred > 10 ? PLURAL_MANY : dual;
    case RULE_IRISH: return within(n, 3, 6) ? PLURAL_FEW : within(n, 7, 10) ? PLURAL_MANY : dual;
    case RULE_WELSH: return !n ? PLURAL_ZERO : n == 3 ? PLURAL_FEW : n == 6 ? PLURAL_MANY : dual;
    default: return simple;
    }
}

// The rules that look at a fraction's own digits are left out, and give "other".
static Plural of_fraction(Rule rule, double number) {
    switch (rule) {
    case RULE_HINDI:
    case RULE_HEBREW: return number < 1 ? PLURAL_ONE : PLURAL_OTHER;
    case RULE_FRENCH:
    case RULE_DANISH: return number < 2 ? PLURAL_ONE : PLURAL_OTHER;
    case RULE_CZECH:
    case RULE_LITHUANIAN: return PLURAL_MANY;
    case RULE_SLOVENE:
    case RULE_ROMANIAN: return PLURAL_FEW;
    default: return PLURAL_OTHER;
    }
}

Plural language_plural(const char *code, double number) {
    number = fabs(number);
    if (!(number < 0x1p62)) return PLURAL_OTHER;
    return number == floor(number) ? of_count(find(code).rule, (int64_t)number) : of_fraction(find(code).rule, number);
}

int language_plural_place(const char *code, double number) {
    // Between them, these meet every category of every rule.
    static const int SAMPLES[] = {0, 1, 2, 3, 5, 6, 7, 11, 100};
    Rule rule = find(code).rule;
    unsigned used = 0, own = 1U << language_plural(code, number);
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) used |= 1U << of_count(rule, SAMPLES[i]);
    return __builtin_popcount(used & own ? used & (own - 1) : used);
}
