/* The compiler reads this, then the LeetCode solution, and then leetcode_driver_call.c. See README.md. */

#ifdef LEETCODE_DRIVER_SUPPLIES_LIBRARY
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#endif

/* A main of the solution's own is compiled, but never run. */
#define main leetcode_driver_unused_main
