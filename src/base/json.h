// Writes JSON, one object a line.
//
// Every value takes the key that it has in its object, or NULL in an array or at the top.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { JSON_MAX_DEPTH = 8 };

typedef struct {
    FILE *out;
    char closers[JSON_MAX_DEPTH];
    int depth;
    bool needs_comma;
} Json;

void json_object(Json *json, const char *key);
void json_array(Json *json, const char *key);

// Closes the innermost object or array, and ends the line after the outermost.
void json_end(Json *json);

void json_int(Json *json, const char *key, int64_t value);
void json_number(Json *json, const char *key, double value);
void json_float(Json *json, const char *key, float value);
void json_bool(Json *json, const char *key, bool value);
void json_string(Json *json, const char *key, const char *value);
