// Limits on how often something may happen.
#pragma once

#include "base/maths.h"

typedef struct {
    double at_once;
    double a_second;
} Rate;

// A zeroed one is unspent.
typedef struct {
    double spent, at;
} Allowance;

static inline bool allowance_is_left(const Allowance *allowance, Rate rate, double now) {
    return allowance->spent - (now - allowance->at) * rate.a_second + 1 <= rate.at_once;
}

static inline bool allowance_spend(Allowance *allowance, Rate rate, double now) {
    if (!allowance_is_left(allowance, rate, now))
        return false;
    *allowance =
        (Allowance){fmax(allowance->spent - (now - allowance->at) * rate.a_second, 0) + 1, now};
    return true;
}
