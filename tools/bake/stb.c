// The stb libraries, as the bake needs them.

#include <stdlib.h>
#include <zlib.h>

// stb's own deflate would make the atlases, and so the web page, much larger.
static unsigned char *deflate_well(unsigned char *data, int size, int *packed_size, int quality) {
    uLongf room = compressBound(size);
    unsigned char *packed = malloc(room);
    compress2(packed, &room, data, size, Z_BEST_COMPRESSION);
    *packed_size = room;
    return packed;
}

#define STBIW_ZLIB_COMPRESS deflate_well
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>

#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>

#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>
