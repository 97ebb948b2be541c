#include <stdio.h>
#include <windows.h>

__attribute__((constructor)) static void before_main(void) {
    // A crash must not open a window.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    // On a pipe, MinGW's library would hold stderr back, and a note would miss its turn.
    setvbuf(stderr, NULL, _IONBF, 0);
}
