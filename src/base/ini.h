// INI files: `[section]` headings and `name = value` lines, read as text.h reads lines.
#pragma once

#include "base/text.h"

enum { INI_KEY_CAPACITY = 128 };

typedef struct {
    const char *key; // "section.name", or the name alone above the first heading
    Text value;      // points into the file, without any double quotes around it
    Place place;
} IniEntry;

typedef bool (*IniVisit)(void *context, IniEntry entry, Error *error);

// Calls `visit` for each entry in order, and stops at the first failure.
bool ini_read(Bytes file, const char *source, IniVisit visit, void *context, Error *error);
