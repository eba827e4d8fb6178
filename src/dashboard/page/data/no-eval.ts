import { z } from 'zod';

// The domain's wording brings its schemas along, and zod would try `eval`, which the page's policy forbids.
z.config({ jitless: true });
