/* See machine.pxd. */
#ifndef PATIENTLY_MACHINE_H
#define PATIENTLY_MACHINE_H
#include <stdint.h>

/* Not the builtin: without a flag that old processors lack, that is a slower library call. */
static inline int count_bits(uint64_t word) {
    word -= (word >> 1) & 0x5555555555555555ULL;
    word = (word & 0x3333333333333333ULL) + ((word >> 2) & 0x3333333333333333ULL);
    return (int)((((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56);
}

#ifdef _MSC_VER
#include <intrin.h>
static inline int lowest_bit(uint64_t word) {
    unsigned long at;
    _BitScanForward64(&at, word);
    return (int)at;
}
static inline int highest_bit(uint64_t word) {
    unsigned long at;
    _BitScanReverse64(&at, word);
    return (int)at;
}
#else
static inline int lowest_bit(uint64_t word) { return __builtin_ctzll(word); }
static inline int highest_bit(uint64_t word) { return 63 - __builtin_clzll(word); }
#endif

#ifdef _WIN32
/* Not <windows.h>, whose macros take names such as near and far from the kernels. */
__declspec(dllimport) unsigned long long __stdcall GetTickCount64(void);
static inline double steady_seconds(void) { return GetTickCount64() / 1e3; }
#else
#include <time.h>
static inline double steady_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec + now.tv_nsec / 1e9;
}
#endif

#endif
