export * from '../assets/main-SXX3ECS6.js';
