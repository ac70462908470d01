#include "base/version.h"

const char VERSION[] = QUARTERS_VERSION;
