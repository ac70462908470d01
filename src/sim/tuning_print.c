#include "sim/tuning.h"

#include "base/assets.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Tuning tuning;
    const void *before;
    Text rest; // of the file, still to be copied
    FILE *out;
    bool present[TUNING_MAX_KEYS];
} Printing;

// A number gets the fewest digits that read back as the same value.
static int print_value(const Field *field, const void *values, FILE *out) {
    double value = field_get(field, values);
    if (field->choices)
        return fprintf(out, "%s", field->choices[(int)value]);
    if (field->type == FIELD_TYPE_BOOL)
        return fprintf(out, value != 0 ? "true" : "false");
    if (field->type == FIELD_TYPE_INT)
        return fprintf(out, "%d", (int)value);
    char digits[32];
    int precision = FLT_DIG;
    do
        snprintf(digits, sizeof digits, "%.*g", precision++, value);
    while ((float)strtod(digits, NULL) != (float)value);
    return fprintf(out, "%s", digits);
}

static bool has_changed(const Printing *printing, const Field *field) {
    return field_get(field, printing->before) != field_get(field, printing->tuning.values);
}

static bool print_entry(void *context, IniEntry entry, Error *error) {
    (void)error;
    Printing *printing = context;
    const Field *field = tuning_find(printing->tuning, entry.key);
    if (!field)
        return true;
    printing->present[field - printing->tuning.rules->tuning->fields] = true;
    if (!has_changed(printing, field))
        return true;

    const char *end = printing->rest.start + printing->rest.length;
    fwrite(printing->rest.start, 1, (size_t)(entry.value.start - printing->rest.start),
           printing->out);
    int width = print_value(field, printing->tuning.values, printing->out);

    // A comment after the value keeps its column where it can.
    const char *after = entry.value.start + entry.value.length;
    const char *next = after;
    while (next < end && *next == ' ')
        next++;
    if (next > after)
        fprintf(printing->out, "%*s", max_int((int)(next - entry.value.start) - width, 1), "");
    printing->rest = (Text){next, (size_t)(end - next)};
    return true;
}

static void print_missing(const Printing *printing, const char *newline) {
    const Record *record = printing->tuning.rules->tuning;
    Text section = text_of("");
    for (int i = 0; i < record->count; i++) {
        const Field *field = &record->fields[i];
        if (printing->present[i] || !has_changed(printing, field))
            continue;
        const char *dot = strrchr(field->name, '.');
        Text own = {field->name, (size_t)(dot - field->name)};
        if (!bytes_equal(text_bytes(own), text_bytes(section)))
            fprintf(printing->out, "%s[%.*s]%s", newline, TEXT_QUOTE(own), newline);
        section = own;
        fprintf(printing->out, "%s = ", dot + 1);
        print_value(field, printing->tuning.values, printing->out);
        fputs(newline, printing->out);
    }
}

bool tuning_print_changes(Tuning tuning, const void *before, Bytes file, const char *source,
                          FILE *out, Error *error) {
    Text text = text_from_bytes(file);
    Printing printing = {tuning, before, text, .out = out};
    if (!ini_read(file, source, print_entry, &printing, error))
        return false;
    fwrite(printing.rest.start, 1, printing.rest.length, out);
    print_missing(&printing, memchr(text.start, '\r', text.length) ? "\r\n" : "\n");
    return true;
}

void tuning_print(Tuning tuning, FILE *out) {
    Arena arena = {0};
    Error error;
    if (!tuning_print_changes(tuning, tuning_built_in(&arena, tuning.rules).values,
                              asset(tuning.rules->name, "tuning.ini"), "tuning.ini", out, &error))
        asset_broken(tuning.rules->name, error.message);
    arena_release(&arena);
}
