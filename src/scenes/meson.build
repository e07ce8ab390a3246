scenes_sources = files(
)
