#pragma once

#include "tools/loss.h"
