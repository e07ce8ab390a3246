/* The published sample of each puzzle, as the program itself writes it. */
#pragma once

#define MAYAN_SAMPLE "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n"
#define ALPHAMETIC_SAMPLE "5\nABCED\nBDACE\nEBBAA\n"
#define CLASSIC_SAMPLE "SEND + MORE = MONEY\n"
#define REWRITE_SAMPLE "abcd xyz\nabc xu\nud y\ny yz\n"
#define CHAIN_SAMPLE "5\nat\ntouch\ncheat\nchoose\ntact\na\n"
