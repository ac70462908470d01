// This release's number, as CMakeLists.txt has it.
#pragma once

extern const char VERSION[];
