#pragma once

#include <stddef.h>
#include <stdint.h>

/* What a fuzz target defines. It aborts if the input shows a fault, and otherwise returns 0. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
