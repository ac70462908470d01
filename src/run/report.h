// A run as the JSON lines that scripts read. docs/command-line.md lists the fields.
#pragma once

#include "base/words.h"
#include "run/runner.h"

// `words` are the game's own.
void report_tick(const Runner *runner, const Words *words, bool with_entities, FILE *out);
void report_summary(const Runner *runner, FILE *out);
// Of as much of a state as a distant client has seen.
void report_seen_summary(const RunFacts *facts, const void *state, FILE *out);
void report_divergence(int tick, FILE *out);
