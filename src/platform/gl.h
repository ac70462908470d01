// OpenGL ES 3.0, or the same calls in OpenGL 3.3 or WebGL 2.
#pragma once

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <epoxy/gl.h>
#endif
