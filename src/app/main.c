#include "app/application.h"

int
main (int argc, char **argv)
{
  return st_application_main (argc, argv);
}
