import { createTasks } from '../../lib/tasks.js';
import { serve } from './serve.js';

serve(createTasks);
