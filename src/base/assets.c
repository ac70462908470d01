#include "base/assets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Bytes asset(const char *folder, const char *name) {
    char path[128];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    for (const Asset *each = ASSETS; each->name; each++) {
        if (strcmp(each->name, path) == 0)
            return each->bytes;
    }
    asset_broken("no such file", path);
}

void asset_broken(const char *what, const char *detail) {
    fprintf(stderr, "quarters: broken built-in assets: %s: %s\n", what, detail);
    abort();
}
