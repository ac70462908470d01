#include "base/json.h"

#include "base/text.h"

#include <assert.h>
#include <inttypes.h>

// Escapes everything outside ASCII, so that the output is valid whatever bytes a path holds.
static void quote(FILE *out, const char *string) {
    fputc('"', out);
    for (Text rest = text_of(string); rest.length > 0;) {
        uint32_t code = text_next_character(&rest);
        if (code == '"' || code == '\\')
            fprintf(out, "\\%c", (char)code);
        else if (code >= ' ' && code <= '~')
            fputc((char)code, out);
        else if (code <= 0xffff)
            fprintf(out, "\\u%04x", code);
        else
            fprintf(out, "\\u%04x\\u%04x", 0xd7c0 + (code >> 10), 0xdc00 + (code & 0x3ff));
    }
    fputc('"', out);
}

static void begin_value(Json *json, const char *key) {
    if (json->needs_comma)
        fputc(',', json->out);
    if (key)
        fprintf(json->out, "\"%s\":", key);
    json->needs_comma = true;
}

static void begin_nested(Json *json, const char *key, const char brackets[2]) {
    assert(json->depth < JSON_MAX_DEPTH);
    begin_value(json, key);
    fputc(brackets[0], json->out);
    json->closers[json->depth++] = brackets[1];
    json->needs_comma = false;
}

void json_object(Json *json, const char *key) {
    begin_nested(json, key, "{}");
}

void json_array(Json *json, const char *key) {
    begin_nested(json, key, "[]");
}

void json_end(Json *json) {
    fputc(json->closers[--json->depth], json->out);
    json->needs_comma = json->depth > 0;
    if (json->depth == 0)
        fputc('\n', json->out);
}

void json_int(Json *json, const char *key, int64_t value) {
    begin_value(json, key);
    fprintf(json->out, "%" PRId64, value);
}

void json_number(Json *json, const char *key, double value) {
    begin_value(json, key);
    fprintf(json->out, "%.15g", value);
}

void json_float(Json *json, const char *key, float value) {
    begin_value(json, key);
    fprintf(json->out, "%.7g", (double)value);
}

void json_bool(Json *json, const char *key, bool value) {
    begin_value(json, key);
    fputs(value ? "true" : "false", json->out);
}

void json_string(Json *json, const char *key, const char *value) {
    begin_value(json, key);
    quote(json->out, value);
}
