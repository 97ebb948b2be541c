#include <windows.h>

__attribute__((constructor)) static void ask_for_no_crash_report(void) {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}
