// Takes the place of base/version.c, in a program that a test's server must refuse.

#include "base/version.h"

const char VERSION[] = "99.0.0";
