#include "base/ini.h"

#include <stdio.h>

static bool unwrap(Text *text, char open, char close) {
    if (text->length < 2 || text->start[0] != open || text->start[text->length - 1] != close)
        return false;
    *text = text_trim((Text){text->start + 1, text->length - 2});
    return true;
}

bool ini_read(Bytes file, const char *source, IniVisit visit, void *context, Error *error) {
    Lines lines;
    if (!lines_open(&lines, file, source, error))
        return false;

    Text section = text_of("");
    Text line;
    while (lines_next(&lines, &line)) {
        if (unwrap(&line, '[', ']')) {
            section = line;
            continue;
        }
        Text name;
        Text value;
        if (line.start[0] == '[' || !text_split(line, '=', &name, &value) || name.length == 0)
            return fail_at(error, lines.place,
                           "cannot read '%.*s'; expected [section], name = value, or a comment "
                           "starting with ; or #",
                           TEXT_QUOTE(line));
        unwrap(&value, '"', '"');

        char key[INI_KEY_CAPACITY];
        snprintf(key, sizeof key, "%.*s%s%.*s", TEXT_QUOTE(section), section.length > 0 ? "." : "",
                 TEXT_QUOTE(name));
        if (!visit(context, (IniEntry){key, value, lines.place}, error))
            return false;
    }
    return true;
}
