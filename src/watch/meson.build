subdir('record')
subdir('view')
