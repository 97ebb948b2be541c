// The linker sends a program's requests for memory through here. A refusal is reported, because the
// null pointer that follows it would look like a mistake of another kind.

#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

void *__real_malloc(size_t bytes);
void *__real_calloc(size_t count, size_t bytes);
void *__real_realloc(void *old, size_t bytes);

static void *checked(void *memory, size_t bytes) {
    if (memory == NULL && bytes > 0) {
        fputs("malloc: out of memory\n", stderr);
    }
    return memory;
}

void *__wrap_malloc(size_t bytes) { return checked(__real_malloc(bytes), bytes); }
void *__wrap_calloc(size_t count, size_t bytes) { return checked(__real_calloc(count, bytes), bytes); }
void *__wrap_realloc(void *old, size_t bytes) { return checked(__real_realloc(old, bytes), bytes); }

#ifdef __cplusplus
}
#endif
