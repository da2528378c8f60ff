export * from '../assets/main-AIQLKW7S.js';
