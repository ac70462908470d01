// The files that the build bakes from assets/ and embeds in the program.
#pragma once

#include "base/bytes.h"

typedef struct {
    const char *name; // such as "cosmic/tuning.ini"
    Bytes bytes;
} Asset;

// Written by tools/bake. The last entry has no name.
extern const Asset ASSETS[];

// The embedded file FOLDER/NAME. Asking for one that does not exist is a bug.
Bytes asset(const char *folder, const char *name);

// Ends the program over a built-in file that is missing or malformed, which no user can mend.
_Noreturn void asset_broken(const char *what, const char *detail);
