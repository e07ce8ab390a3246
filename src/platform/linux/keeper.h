/* The messages between the tutor and the keeper. They go over the keeper's standard input, which is
 * a socket that keeps messages apart.
 *
 *   keeper: an empty KeeperReport, to say that it is ready
 *   tutor:  a KeeperOrder, with the three standard streams attached
 *   tutor:  perhaps one byte, to have the command ended early
 *   keeper: a KeeperReport, when the command and all that it started are gone
 *
 * Then the next order may follow. The keeper ends when the socket is closed. */
#pragma once

#include <stdint.h>

#define KEEPER_N_STREAMS 3
#define KEEPER_MOST_BYTES 65536
#define KEEPER_MOST_WORDS 1024

/* The arguments follow it, and then the environment. Each word ends in a zero byte. */
typedef struct
{
  uint64_t cpu_seconds;
  uint64_t file_size;
  uint64_t stack;
  uint64_t addresses;
  uint64_t n_arguments;
} KeeperOrder;

typedef struct
{
  int64_t status; /* as from waitpid() */
  int64_t cpu_microseconds;
  /* An errno if the command could not be given its limits, and so did not run. */
  int64_t failure;
} KeeperReport;
