export * from '../assets/main-D6BUKPCK.js';
