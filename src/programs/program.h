/* A student's program as a file: its language and its bytes. Loading one runs nothing. */
#pragma once

#include <gio/gio.h>

#define PROGRAM_ERROR (program_error_quark ())

/* A fault in the source itself is a TEXT_ERROR, which has its line. */
typedef enum
{
  PROGRAM_ERROR_INVALID,
  PROGRAM_ERROR_NO_TOOL
} ProgramError;

typedef enum
{
  LANGUAGE_NONE,
  LANGUAGE_C,
  LANGUAGE_CPP,
  LANGUAGE_PYTHON,
  LANGUAGE_PASCAL,
  LANGUAGE_EXECUTABLE
} Language;

typedef struct
{
  char *path;
  Language language;
  GBytes *source;
} Program;

GQuark program_error_quark (void);

/* By its suffix alone, so never LANGUAGE_EXECUTABLE. */
Language language_of_name (const char *name);

Program *program_load (const char *path, GError **error);

/* For source that is not in a file. It takes a reference to @source. */
Program *program_new (const char *path, Language language, GBytes *source);
void program_free (Program *program);

/* Its source as valid UTF-8, for the screen. Comments in GBK or Big5 are read as such. */
char *program_get_text (const Program *program);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Program, program_free)
