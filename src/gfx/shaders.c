#include "gfx/shaders.h"

#include "base/assets.h"
#include "gfx/gfx.h"
#include "platform/platform.h"

#define STRING_OF(value) #value
#define STRING(macro) STRING_OF(macro)

static const char VERTEX[] =
    "layout(location = 0) in vec2 position;\n"
    "layout(location = 1) in vec4 bounds;\n"
    "layout(location = 2) in vec3 angle_shear;\n"
    "layout(location = 3) in vec4 source;\n"
    "layout(location = 4) in vec4 tint;\n"
    "layout(location = 5) in vec2 glyph;\n"
    "uniform vec4 transform;\n"
    "out vec2 place;\n"
    "flat out vec4 colour;\n"
    "flat out vec4 measures;\n"
    "flat out vec2 extent;\n"
    "void main() {\n"
    "    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);\n"
    "    vec2 local = bounds.xy + bounds.zw * corner;\n"
    "#ifdef BOX\n"
    "    place = local;\n"
    "    measures = source * float(" STRING(
        BOX_MEASURE_RANGE) ");\n"
                           "    extent = bounds.zw * 0.5 - measures.z - measures.y * 0.5;\n"
                           "#else\n"
                           "    place = mix(source.xy, source.zw, corner);\n"
                           "    measures = source;\n"
                           "    extent = glyph;\n"
                           "#endif\n"
                           "    local += angle_shear.yz * local.yx;\n"
                           "    vec2 turn = vec2(cos(angle_shear.x), sin(angle_shear.x));\n"
                           "    local = local.x * turn + local.y * vec2(-turn.y, turn.x);\n"
                           "    gl_Position = vec4((position + local) * transform.xy + "
                           "transform.zw, 0.0, 1.0);\n"
                           "    colour = tint;\n"
                           "}\n";

static const char FRAGMENT[] =
    "precision highp float;\n"
    "uniform sampler2D image;\n"
    "in vec2 place;\n"
    "flat in vec4 colour;\n"
    "flat in vec4 measures;\n"
    "flat in vec2 extent;\n"
    "out vec4 result;\n"
    "void main() {\n"
    "#if defined(BOX)\n"
    "    vec2 past = abs(place) - extent + measures.x;\n"
    "    float side = max(past.x, past.y);\n"
    "    float cut = max(side, (past.x + past.y - measures.x) * 0.7071 + measures.x);\n"
    "    float curve = length(max(past, 0.0)) + min(side, 0.0);\n"
    "    float away = (measures.w > 0.0 ? curve : cut) - measures.x;\n"
    "    away = measures.y > 0.0 ? abs(away) - measures.y * 0.5 : away;\n"
    "    result = colour * (1.0 - smoothstep(-measures.z, measures.z, away));\n"
    "#elif defined(IMAGE)\n"
    "    result = colour * texture(image, place);\n"
    "#elif defined(PIXELS)\n"
    "    vec2 size = vec2(textureSize(image, 0));\n"
    "    vec2 seam = floor(place * size + 0.5);\n"
    "    vec2 off = clamp((place * size - seam) / fwidth(place * size), -0.5, 0.5);\n"
    "    result = colour * textureLod(image, (seam + off) / size, 0.0);\n"
    "#elif defined(BLURRED)\n"
    "    vec2 off = vec2(0.42, 0.18) / vec2(textureSize(image, 0));\n"
    "    vec2 across = vec2(-off.y, off.x);\n"
    "    result = colour * 0.25 * (texture(image, place + off) + texture(image, place - off) +\n"
    "        texture(image, place + across) + texture(image, place - across));\n"
    "#elif defined(GLYPH)\n"
    "    float nearness = texture(image, place).r;\n"
    "    result = colour * smoothstep(extent.x - extent.y, extent.x + extent.y, nearness);\n"
    "#else\n"
    "    result = colour;\n"
    "#endif\n"
    "}\n";

static const char *const DEFINITIONS[SHADER_COUNT] = {
    [SHADER_FILL] = "",
    [SHADER_BOX] = "#define BOX\n",
    [SHADER_IMAGE] = "#define IMAGE\n",
    [SHADER_PIXELS] = "#define PIXELS\n",
    [SHADER_BLURRED] = "#define BLURRED\n",
    [SHADER_GLYPH] = "#define GLYPH\n",
};

static void attach(GLuint program, GLenum stage, const char *definitions, const char *source) {
    const char *parts[] = {platform_shader_version(), definitions, source};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, COUNT_OF(parts), parts, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLuint shader_link(const char *definitions, const char *vertex, const char *fragment) {
    GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, definitions, vertex);
    attach(program, GL_FRAGMENT_SHADER, definitions, fragment);
    glLinkProgram(program);

    // A lost context fails too, but has nothing to say, and will be restored.
    GLint linked = GL_FALSE;
    char log[1024] = "";
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked)
        glGetProgramInfoLog(program, sizeof log, NULL, log);
    if (log[0])
        asset_broken("a shader does not link", log);
    return program;
}

Shader shader_build(ShaderKind kind) {
    GLuint program = shader_link(DEFINITIONS[kind], VERTEX, FRAGMENT);
    return (Shader){program, glGetUniformLocation(program, "transform")};
}

void shader_describe(const Attribute *attributes, int count, size_t stride, bool per_instance) {
    for (GLuint i = 0; i < (GLuint)count; i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribDivisor(i, per_instance);
        // NOLINTBEGIN(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
        glVertexAttribPointer(i, attributes[i].count, attributes[i].type,
                              attributes[i].type != GL_FLOAT, (GLsizei)stride,
                              (const void *)attributes[i].offset);
        // NOLINTEND(performance-no-int-to-ptr)
    }
}

void shader_describe_quads(void) {
    static const Attribute ATTRIBUTES[] = {
        {2, GL_FLOAT, offsetof(Quad, position)},
        {4, GL_FLOAT, offsetof(Quad, bounds)},
        {3, GL_FLOAT, offsetof(Quad, angle)},
        {4, GL_UNSIGNED_SHORT, offsetof(Quad, source)},
        {4, GL_UNSIGNED_BYTE, offsetof(Quad, colour)},
        {2, GL_UNSIGNED_SHORT, offsetof(Quad, edge)},
    };
    shader_describe(ATTRIBUTES, COUNT_OF(ATTRIBUTES), sizeof(Quad), true);
}
