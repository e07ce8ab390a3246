project(
  'search-tutor',
  'c',
  version: '1.1.0',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c17', 'warning_level=2', 'buildtype=release'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

# The day of the version above. The programs, the packages and the metainfo take both from here.
release_date = '2027-01-01'

app_id = 'org.searchtutor.SearchTutor'
datadir = get_option('prefix') / get_option('datadir')

# The versions of Debian 12. The macros below keep newer API out of the code.
gio_dep = dependency('gio-2.0', version: '>= 2.74')
math_dep = cc.find_library('m', required: false)
cairo_dep = dependency('pangocairo')
json_dep = dependency('jansson', version: '>= 2.8')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
sourceview_dep = dependency('gtksourceview-5', version: '>= 5.6')

add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    # Nothing is exported, which lets the compiler inline a file's own public functions.
    '-fvisibility=hidden',
    # On x86, GCC would copy a Path with "rep movs", which is slow to start.
    '-mstringop-strategy=libcall',
    '-Wduplicated-branches',
    '-Wduplicated-cond',
    '-Wformat=2',
    '-Wlogical-op',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have fixed signatures, and C zeroes the fields that an initializer leaves out.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

configure_file(
  output: 'config.h',
  configuration: {
    'APP_ID': '"@0@"'.format(app_id),
    'DATA_DIR': '"@0@"'.format(datadir),
    'GETTEXT_PACKAGE': '"@0@"'.format(meson.project_name()),
    'PACKAGE_VERSION': '"@0@"'.format(meson.project_version()),
  },
)

includes = include_directories('.', 'src')

program_resources = []
if host_machine.system() == 'windows'
  subdir('data/windows')
endif

subdir('data/problems')
subdir('src')
subdir('data')
subdir('po')
if get_option('tests')
  subdir('tests')
endif
