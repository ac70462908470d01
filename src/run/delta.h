// One run of bytes written as its difference from another, and rebuilt from it.
#pragma once

#include "base/bytes.h"

// At worst, the difference takes twice the size of `next` and a few bytes more.
void delta_write(Bytes base, Bytes next, Writer *delta);

// Turns what `base` holds into the next bytes. Fails if the difference is malformed or too large.
bool delta_apply(Writer *base, Bytes delta);
