// Preloaded into a program, it ends it as soon as a frame has something in its middle.

#include <SDL.h>
#include <SDL_opengl.h>
#include <unistd.h>

void SDL_GL_SwapWindow(SDL_Window *window) {
    int width;
    int height;
    uint8_t pixel[4] = {0};
    union {
        void *address;
        void (*call)(GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, void *);
    } read_pixels = {SDL_GL_GetProcAddress("glReadPixels")};
    SDL_GL_GetDrawableSize(window, &width, &height);
    read_pixels.call(width / 2, height / 2, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    if (pixel[0] + pixel[1] + pixel[2] > 0)
        _exit(0);
}
