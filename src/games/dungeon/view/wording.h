// Lines that read differently as things stand.
#pragma once

#include "base/words.h"
#include "games/dungeon/rules/offers.h"

// Pages count from 1, and each of these is NULL after the last.

// `sum` is the gold that the talk is about, or -1.
const char *talk_line(const Words *words, const char *section, int page, int sum);

const char *epilogue_line(const Words *words, Customer customer, int page);
