// Makes the input of a stream a pointer to const.
#define ZLIB_CONST
#include <zlib.h>
